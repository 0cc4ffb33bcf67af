foreach(file study.stylomap novels.json spacy_to_conllu.py stylomap.png)
    configure_file(${file} ${STYLOMAP_DATA_DIR}/${file} COPYONLY)
endforeach()

# The guide is read offline, from the Help menu.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
foreach(page IN LISTS pages)
    configure_file(${PROJECT_SOURCE_DIR}/${page} ${STYLOMAP_DATA_DIR}/${page} COPYONLY)
endforeach()
