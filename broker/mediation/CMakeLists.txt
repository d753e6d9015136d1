gatehouse_library(mediation
    SOURCES authorizer.cpp call.cpp call_events.cpp cut_off.cpp engines.cpp execution.cpp exposed_changes.cpp
            failed_opens.cpp guard.cpp inspection.cpp levels.cpp measuring.cpp mediator.cpp obstacles.cpp
            patrol.cpp pipeline.cpp plumbing.cpp policy_source.cpp preset_hooks.cpp reviews.cpp
            sandboxes.cpp session.cpp spoke_view.cpp staging.cpp stocktaking.cpp surroundings.cpp transcript.cpp unsandboxed.cpp
            tracer.cpp view.cpp view_plan.cpp watch_list.cpp
    PUBLIC gatehouse::attest gatehouse::consent gatehouse::policy gatehouse::review gatehouse::host
    PRIVATE gatehouse::backends gatehouse::clients)
