craftwright_layer(unreal USES craftwright::model craftwright::rules PRECOMPILE ${PROJECT_SOURCE_DIR}/engine/model/project.h)
