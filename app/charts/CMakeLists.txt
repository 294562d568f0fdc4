craftwright_layer(charts MOC USES craftwright::model Qt6::Charts PRIVATE Qt6::Svg)
