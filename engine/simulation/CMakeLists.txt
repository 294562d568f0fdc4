craftwright_layer(simulation UNITY USES craftwright::rules PRIVATE Threads::Threads
                  PRECOMPILE ${PROJECT_SOURCE_DIR}/engine/model/project.h <chrono> <cmath> <functional> <map> <ranges>)
