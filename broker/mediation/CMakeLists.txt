gatehouse_library(mediation
    SOURCES authorizer.cpp call.cpp execution.cpp mediator.cpp pipeline.cpp policy_source.cpp sandboxes.cpp
            session.cpp surroundings.cpp transcript.cpp view.cpp view_plan.cpp
    PUBLIC gatehouse::consent gatehouse::policy gatehouse::stage gatehouse::host)
