add_subdirectory(renderer)
add_subdirectory(widget)
add_subdirectory(charts)
add_subdirectory(sensor)
