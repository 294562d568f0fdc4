craftwright_layer(model PORTABLE UNITY PRECOMPILE <algorithm> <functional> <memory> <optional> <span> <string>
                  <unordered_map> <variant> <vector>)
