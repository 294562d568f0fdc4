craftwright_layer(charts MOC USES craftwright::balance craftwright::storage Qt6::Charts PRIVATE Qt6::Svg)
