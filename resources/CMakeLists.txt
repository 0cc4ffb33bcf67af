foreach(file study.stylomap novels.json spacy_to_conllu.py stylomap.png)
    configure_file(${file} ${STYLOMAP_DATA_DIR}/${file} COPYONLY)
endforeach()

# The guide is read offline, from the Help menu.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages)
    cmake_path(GET page FILENAME name)
    configure_file(${page} ${STYLOMAP_DATA_DIR}/docs/${name} COPYONLY)
endforeach()
