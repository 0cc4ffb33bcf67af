# The kernels keep vectors in arrays, which Arm's and RISC-V's sizeless vectors do not allow; NEON serves there.
add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3)")

stylomap_library(base PUBLIC Qt6::Core PRIVATE Qt6::Concurrent LibArchive::LibArchive ${CSV_LIBRARY} ${XXHASH_LIBRARY})
stylomap_library(text PUBLIC stylomap_base PRIVATE ICU::uc pugixml::pugixml tsl::robin_map hwy::hwy
                 LibXml2::LibXml2 ${MD4C_HTML_LIBRARY})
stylomap_library(corpus PUBLIC stylomap_text PRIVATE tsl::robin_map)
stylomap_library(features PUBLIC stylomap_corpus PRIVATE tsl::robin_map hwy::hwy hwy::hwy_contrib)
stylomap_library(measures PUBLIC stylomap_features PRIVATE hwy::hwy)
stylomap_library(classify PUBLIC stylomap_measures PRIVATE Eigen3::Eigen ${SVM_LIBRARY})
stylomap_library(explore PUBLIC stylomap_measures PRIVATE Eigen3::Eigen ${IGRAPH_LIBRARY})
stylomap_library(experiment PUBLIC stylomap_classify)
stylomap_library(attribute PUBLIC stylomap_experiment)
stylomap_library(store PUBLIC stylomap_experiment PRIVATE Qt6::Sql)
stylomap_library(services PUBLIC stylomap_store Qt6::Network PRIVATE qt6keychain)
