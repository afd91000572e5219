# Each subject uses only those before it.
foreach(subject basics geography terrain mesh scenario history effects world files statistics)
    add_subdirectory(${subject})
endforeach()
