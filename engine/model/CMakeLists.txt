craftwright_layer(model PORTABLE)
