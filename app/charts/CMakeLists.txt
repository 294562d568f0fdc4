craftwright_layer(charts MOC USES craftwright::balance Qt6::Charts PRIVATE Qt6::Svg)
