gatehouse_use_moc()
set(CMAKE_AUTORCC ON)
# Qt's headers take longer to compile than any file here, so each target is one unit in every preset.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
gatehouse_precompile(widgets
    HEADERS <QAbstractItemView> <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QKeyEvent> <QLabel> <QPainter>
            <QPushButton> <QTimer>
    LINKS Qt6::Widgets)

# What every page and dialog is built from.
gatehouse_library(ui_base
    SOURCES common/excerpt.cpp common/fact_list.cpp common/isolation_words.cpp common/label.cpp
            common/pager.cpp common/parts.cpp
            common/phrase.cpp common/phrase_delegate.cpp common/sheet.cpp common/text_viewer.cpp
            common/tool_difference.cpp common/words.cpp
            link/broker_line.cpp link/broker_link.cpp link/single_instance.cpp
            look/colors.cpp look/icons.cpp look/language.cpp look/theme.cpp look/wayland.cpp
            ${PROJECT_SOURCE_DIR}/resources/console.qrc
    PUBLIC gatehouse::protocol Qt6::Widgets
    PRIVATE gatehouse::translations Qt6::DBus Qt6::Svg)

gatehouse_library(ui_wording
    SOURCES wording/advice.cpp wording/alerts.cpp wording/broker_words.cpp wording/changes.cpp
            wording/decisions.cpp wording/guards.cpp wording/interpreter.cpp wording/setup.cpp wording/wording.cpp
    PUBLIC gatehouse::ui_base)

gatehouse_library(ui_consent
    SOURCES consent/answer_form.cpp consent/argument_choice.cpp consent/argument_view.cpp
            consent/consent_dialog.cpp consent/danger_band.cpp
            consent/guarded_button.cpp consent/request_queue.cpp consent/request_view.cpp
            consent/request_words.cpp
    PUBLIC gatehouse::ui_wording)

gatehouse_library(ui_evidence
    SOURCES evidence/bundle_check.cpp evidence/evidence_buttons.cpp evidence/export_dialog.cpp
            evidence/export_form.cpp evidence/integrity_banner.cpp evidence/live_check.cpp
            evidence/log_check.cpp evidence/pickers.cpp insights/time_range.cpp
    PUBLIC gatehouse::audit_delivery gatehouse::audit_export gatehouse::ui_overview)

gatehouse_library(ui_story
    SOURCES story/alert_section.cpp story/binary_part.cpp story/blocked_section.cpp story/decision_section.cpp
            story/decisions.cpp story/effects_section.cpp story/exchange_section.cpp story/family_section.cpp
            story/network_section.cpp
            story/notice_section.cpp story/rule_dialog.cpp story/story.cpp story/story_column.cpp
            story/story_link.cpp story/story_view.cpp story/verdict.cpp
    PUBLIC gatehouse::audit_diagnosis gatehouse::ui_consent gatehouse::ui_evidence
    PRIVATE gatehouse::setup)

gatehouse_library(ui_insights
    SOURCES insights/activity_card.cpp insights/activity_chart.cpp insights/call_model.cpp
            insights/call_panel.cpp insights/call_row.cpp insights/call_table.cpp insights/chooser.cpp
            insights/filter_bar.cpp insights/inquiry.cpp insights/insights_page.cpp insights/log_search.cpp
            insights/log_source.cpp insights/notice_row.cpp insights/path_note.cpp insights/search_field.cpp
            insights/story_pane.cpp insights/time_button.cpp insights/time_scale.cpp
            insights/totals_table.cpp insights/wrapping_row.cpp
    PUBLIC gatehouse::audit_reader gatehouse::ui_evidence gatehouse::ui_story
    PRIVATE gatehouse::audit_blind_spots)

gatehouse_library(ui_changes
    SOURCES changes/action_bar.cpp changes/call_list.cpp changes/change_delegate.cpp changes/change_model.cpp
            changes/change_row.cpp changes/change_tree.cpp changes/change_view.cpp changes/change_words.cpp
            changes/changes_page.cpp changes/diff.cpp changes/diff_pane.cpp changes/diff_request.cpp
            changes/diff_view.cpp changes/discard_dialog.cpp changes/listing.cpp changes/outcome_banner.cpp
            changes/stage_chooser.cpp changes/stage_list.cpp changes/stage_review.cpp
            changes/submission_box.cpp changes/ticks.cpp
    PUBLIC gatehouse::ui_consent gatehouse::ui_insights)

gatehouse_library(ui_overview
    SOURCES overview/alert_feed.cpp overview/alert_list.cpp overview/autostart.cpp overview/client_list.cpp
            overview/command_run.cpp overview/connect_dialog.cpp overview/demo_card.cpp overview/line.cpp
            overview/login_card.cpp overview/machine_check.cpp overview/other_app_dialog.cpp
            overview/overview_page.cpp overview/request_list.cpp overview/section.cpp
            overview/session_feed.cpp overview/session_list.cpp overview/session_row.cpp
    PUBLIC gatehouse::audit_reader gatehouse::ui_consent)

gatehouse_library(ui_permissions
    SOURCES permissions/forecast.cpp permissions/permissions_page.cpp permissions/permit_feed.cpp
            permissions/permit_table.cpp permissions/permit_words.cpp permissions/what_if.cpp
    PUBLIC gatehouse::policy gatehouse::ui_overview
    PRIVATE gatehouse::grants gatehouse::secret_index gatehouse::token_file)

gatehouse_library(ui_window
    SOURCES window/bundle_window.cpp window/console.cpp window/main_window.cpp window/notifier.cpp
            window/status_bar.cpp window/tray.cpp
    PUBLIC gatehouse::ui_changes gatehouse::ui_overview gatehouse::ui_permissions Qt6::DBus)
