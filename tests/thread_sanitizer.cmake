# Any build compiles it, for the linters. Under the sanitizer, every program links it.
add_library(stylomap_thread_sanitizer STATIC tests/thread_sanitizer.cpp)
target_link_libraries(stylomap_thread_sanitizer PRIVATE Qt6::Core)

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tests/thread_sanitizer.cpp)
    file(READ tests/thread_sanitizer.cpp wrappers)
    string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrappers "${wrappers}")
    list(REMOVE_DUPLICATES wrappers)
    list(TRANSFORM wrappers REPLACE "^__wrap_" "LINKER:--wrap=")
    add_link_options(${wrappers})
    link_libraries(stylomap_thread_sanitizer)
endif()
