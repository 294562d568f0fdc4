craftwright_layer(model PORTABLE PRECOMPILE <algorithm> <functional> <memory> <optional> <span> <string>
                  <unordered_map> <variant> <vector>)
