craftwright_layer(rules PORTABLE UNITY USES craftwright::model
                  PRECOMPILE ${PROJECT_SOURCE_DIR}/engine/model/project.h <chrono> <cmath> <map> <ranges>)
