// Prints the nanoseconds of one area query among 10,000 and among 100,000 areas, at one density.
#include "engine/rules/areas/area_index.h"
#include "engine/rules/world/dice.h"

#include <chrono>
#include <iostream>

using namespace craftwright;

int main()
{
    constexpr int queries = 500'000;
    for (const int count : {10'000, 100'000}) {
        const double side = 4000 * std::sqrt(count);
        rules::Dice dice;
        const auto anywhere = [&] { return Position{side * dice.fraction(), side * dice.fraction(), 0}; };
        Project project;
        for (int number = 0; number < count; ++number) {
            Area area;
            area.id = RecordId("A" + std::to_string(number));
            area.shape = AreaShape::Sphere;
            area.position = anywhere();
            area.radius = {500 + (3000 * dice.fraction())};
            project.add(std::move(area));
        }
        const rules::AreaIndex index(project, "");
        std::size_t hits = 0;
        const auto start = std::chrono::steady_clock::now();
        for (int query = 0; query < queries; ++query)
            hits += index.at(anywhere()).size();
        const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
        std::cout << count << ' ' << took.count() / queries << ' ' << hits << '\n';
    }
}
