terrastage_library(basics
    USES Qt6::Core Eigen3::Eigen tl::expected
    PRIVATELY PkgConfig::XxHash)
