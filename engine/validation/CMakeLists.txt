craftwright_layer(validation USES craftwright::model PRIVATE craftwright::rules
                  PRECOMPILE <functional> <stop_token> ${PROJECT_SOURCE_DIR}/engine/model/project.h)
