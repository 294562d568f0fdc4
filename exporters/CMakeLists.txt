craftwright_layer(exporters USES craftwright::model craftwright::rules Qt6::Core PRIVATE craftwright::storage craftwright::unreal)
