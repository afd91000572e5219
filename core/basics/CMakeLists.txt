terrastage_library(basics
    USES Qt6::Core Eigen3::Eigen tl::expected TBB::tbb
    PRIVATELY PkgConfig::XxHash)
