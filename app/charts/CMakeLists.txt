craftwright_layer(charts MOC USES craftwright::model Qt6::Charts PRIVATE Qt6::Svg)
# Qt's headers take longer to compile than these sources do.
set_target_properties(craftwright_charts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
