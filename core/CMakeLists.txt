# Each subject uses only those before it.
foreach(subject basics geography terrain mesh scenario history actors effects scenery world files
        statistics)
    add_subdirectory(${subject})
endforeach()
