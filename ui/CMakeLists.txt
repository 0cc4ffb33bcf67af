stylomap_library(theme PUBLIC stylomap_base Qt6::Widgets)
stylomap_library(figures PUBLIC stylomap_theme stylomap_analyses PRIVATE Qt6::Charts Qt6::Svg)

set(CMAKE_AUTOMOC ON)
stylomap_library(state PUBLIC stylomap_theme stylomap_project PRIVATE Qt6::Concurrent)
stylomap_library(documents PUBLIC stylomap_state stylomap_figures stylomap_report)
stylomap_library(views PUBLIC stylomap_documents)
stylomap_library(window PUBLIC stylomap_views)
