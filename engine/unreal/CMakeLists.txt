craftwright_layer(unreal USES craftwright::model craftwright::rules)
