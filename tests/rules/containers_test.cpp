#include "engine/rules/containers/index_map.h"
#include "engine/rules/containers/ring.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <deque>
#include <map>

namespace craftwright::testing {

/// Each does what a standard container does, also when it is copied or moved on the way. The elements own memory.
class ContainersTest : public Suite {
    Q_OBJECT

    static std::string element(int step) { return std::string(40, 'x') + std::to_string(step); }
    static int below(int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); }

    template <class Container>
    static void relocate(Container& container)
    {
        Container copy = container;
        Container moved = std::move(copy);
        container = std::move(moved);
    }

private Q_SLOTS:
    void aSmallVectorIsAVector()
    {
        QVERIFY(rc::check([] {
            rules::SmallVector<std::string, 2> small;
            std::vector<std::string> plain;
            for (int step = 0; step < 30; ++step) {
                const int action = below(10);
                if (action < 5) {
                    plain.push_back(small.add(element(step)));
                } else if (action < 7 && !plain.empty()) {
                    small.dropBack();
                    plain.pop_back();
                } else if (action == 7) {
                    small.clear();
                    plain.clear();
                } else {
                    relocate(small);
                }
                RC_ASSERT(std::ranges::equal(small, plain));
            }
        }));
    }

    void aRingIsADeque()
    {
        QVERIFY(rc::check([] {
            rules::Ring<std::string> ring;
            std::deque<std::string> plain;
            for (int step = 0; step < 40; ++step) {
                const int action = below(10);
                if (action < 5) {
                    plain.push_back(ring.extend() = element(step));
                } else if (action < 9 && !plain.empty()) {
                    const int position = action < 7 ? 0 : below(static_cast<int>(plain.size()));
                    ring.erase(static_cast<std::size_t>(position));
                    plain.erase(plain.begin() + position);
                } else {
                    relocate(ring);
                }
                RC_ASSERT(ring.size() == plain.size());
                for (std::size_t position = 0; position < plain.size(); ++position)
                    RC_ASSERT(ring[position] == plain[position]);
            }
        }));
    }

    void anIndexMapIsAMap()
    {
        QVERIFY(rc::check([] {
            rules::IndexMap<rules::ItemIndex, std::string> indexed;
            std::map<rules::ItemIndex, std::string> plain;
            const auto spacing = *rc::gen::element(1U, 3U, 1024U);
            const auto key = [&](int number) { return rules::ItemIndex{static_cast<std::uint32_t>(number) * spacing}; };
            for (int step = 0; step < 20; ++step) {
                if (const rules::ItemIndex chosen = key(below(16)); below(3) > 0)
                    plain[chosen] = indexed[chosen] = element(step);
                else
                    relocate(indexed);
                for (int number = 0; number < 16; ++number)
                    RC_ASSERT(indexed.get(key(number)) == (plain.contains(key(number)) ? plain[key(number)] : ""));
            }
        }));
    }
};

CW_TEST_SUITE(ContainersTest)

} // namespace craftwright::testing

#include "containers_test.moc"
