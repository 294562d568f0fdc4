craftwright_layer(balance USES craftwright::simulation craftwright::solver PRIVATE craftwright::validation)
