# Each subject uses only those before it.
foreach(subject basics geography terrain mesh scenario history actors effects scenery world dis
        files sensor statistics sharing session stations)
    add_subdirectory(${subject})
endforeach()
