craftwright_layer(validation USES craftwright::model PRIVATE craftwright::rules)
