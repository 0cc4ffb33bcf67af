find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${STYLOMAP_DATA_DIR}/translations)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(stylomap_translations DEPENDS ${compiled})
add_dependencies(stylomap stylomap_translations)
