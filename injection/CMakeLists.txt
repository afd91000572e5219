terrastage_library(injection FOLDERS card device emulator picture video
    USES basics
    PRIVATELY resources)
