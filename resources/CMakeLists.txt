set(data_files study.stylomap novels.json spacy_to_conllu.py)
foreach(file IN LISTS data_files)
    configure_file(${file} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${STYLOMAP_DATA_FROM_BINARY}/${file} COPYONLY)
endforeach()
