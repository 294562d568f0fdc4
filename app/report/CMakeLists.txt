craftwright_layer(report USES craftwright::charts craftwright::balance craftwright::storage PRIVATE Qt6::Svg)
