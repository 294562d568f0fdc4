craftwright_layer(rules PORTABLE USES craftwright::model)
