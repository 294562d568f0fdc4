craftwright_layer(simulation USES craftwright::rules PRIVATE Threads::Threads)
