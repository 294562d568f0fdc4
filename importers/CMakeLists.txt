craftwright_layer(importers USES craftwright::model Qt6::Core PRIVATE craftwright::storage
                  PRECOMPILE <QStringList> ${PROJECT_SOURCE_DIR}/engine/model/project.h)
