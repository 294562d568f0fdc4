craftwright_layer(simulation USES craftwright::rules PRIVATE Threads::Threads
                  PRECOMPILE ${PROJECT_SOURCE_DIR}/engine/model/project.h <chrono> <cmath> <functional> <map> <ranges>)
