#include "app/editor/playtest/recipe_card.h"

#include "app/charts/wording.h"
#include "app/editor/playtest/bench_text.h"
#include "app/editor/playtest/obstacle_note.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QGridLayout>
#include <QSpinBox>

namespace craftwright::editor {

RecipeCard::RecipeCard(Bench& bench)
    : m_bench(bench),
      m_title(new ElidedLabel("title")),
      m_description(paragraph({})),
      m_makes(paragraph({}, "muted")),
      m_needs(new QGridLayout),
      m_obstacle(new ObstacleNote(bench)),
      m_rounds(new QSpinBox),
      m_most(button("Most")),
      m_craft(button("Craft", {}, "primary"))
{
    m_description->setAccessibleName("Description");
    m_needs->setColumnStretch(0, 1);
    m_needs->setVerticalSpacing(6);
    m_rounds->setAccessibleName("Rounds");
    m_rounds->setRange(1, static_cast<int>(bench.catalog().settings().maxRoundsPerJob.value));
    m_rounds->setPrefix("× ");
    m_rounds->setFixedWidth(84);
    QToolButton* edit = toolButton("rename", "Edit this recipe");
    QHBoxLayout* heading = row({m_title, edit});
    heading->setStretchFactor(m_title, 1);
    QHBoxLayout* buttons = row({m_rounds, m_most, m_craft}, 6);
    buttons->setStretchFactor(m_craft, 1);
    setLayout(
        column({column({heading, m_description, m_makes}, 2), framed(m_needs, "entry"), buttons, m_obstacle}, 10));
    m_needs->setContentsMargins(12, 10, 12, 10);

    connect(edit, &QToolButton::clicked, this,
            [this] { Q_EMIT editRequested({RecordKind::Recipe, m_bench.catalog()[*m_shown].written->id}); });
    connect(m_most, &QPushButton::clicked, this, [this] {
        m_rounds->setValue(
            static_cast<int>(rules::mostCraftable(m_bench.world(), request()).value_or(rules::oneRound).value));
    });
    connect(m_craft, &QPushButton::clicked, this, &RecipeCard::craft);
    connect(m_rounds, &QSpinBox::valueChanged, this, &RecipeCard::refresh);
    connect(&bench, &Bench::changed, this, &RecipeCard::refresh);
    refresh();
}

rules::Request RecipeCard::request() const
{
    return m_bench.request(*m_shown, {m_rounds->value()});
}

void RecipeCard::showRecipe()
{
    const rules::Catalog& catalog = m_bench.catalog();
    const rules::Needs& needs = catalog[*m_shown].needs;
    m_title->setText(toQt(catalog.displayName(*m_shown)).simplified());
    m_description->setText(toQt(catalog[*m_shown].written->description));
    m_description->setHidden(m_description->text().isEmpty());
    while (m_needs->count() > 0)
        discard(m_needs->itemAt(0)->widget());
    m_tallies.clear();
    for (const rules::Line& line : needs.lines) {
        for (const rules::OptionIndex index : line.options()) {
            const rules::Option& option = needs.options[index];
            auto* name = new ElidedLabel;
            name->setText((index == line.first ? "" : "    or ") + toQt(rules::describe(catalog, option)) +
                          (option.tool ? " (tool)" : ""));
            const Item* sole = option.items.size() == 1 ? catalog[option.items.front()].written : nullptr;
            const QString file = sole ? m_bench.pictureOf(RecordKind::Item, *sole) : QString();
            QHBoxLayout* named = row(
                {picture(file.isEmpty() ? icon(sole ? "item" : "tag") : tileIcon(name->text(), file), 18), name}, 6);
            named->setStretchFactor(name, 1);
            m_needs->addWidget(framed(named, ""), static_cast<int>(m_tallies.size()), 0);
            m_tallies.push_back(label({}));
            m_tallies.back()->setAccessibleName("Have and need: " + name->text().trimmed());
            m_needs->addWidget(m_tallies.back(), static_cast<int>(m_tallies.size()) - 1, 1, Qt::AlignRight);
        }
    }
    if (needs.lines.empty())
        m_needs->addWidget(label("It needs nothing.", "muted"), 0, 0);
    const QSignalBlocker quiet(m_rounds);
    m_rounds->setValue(1);
}

void RecipeCard::showNeeds()
{
    const rules::Needs& needs = m_bench.catalog()[*m_shown].needs;
    const rules::Request asked = request();
    for (const rules::Line& line : needs.lines) {
        std::vector<QLabel*> lacking;
        for (const rules::OptionIndex index : line.options()) {
            const rules::Option& option = needs.options[index];
            const rules::Units have =
                rules::available(m_bench.catalog(), option, rules::sourcesOf(m_bench.world(), asked));
            const rules::Units need = option.countFor(asked.rounds);
            QLabel* tally = m_tallies.at(rules::number(index));
            tally->setText(toQt(formatNumber(rules::toAmount(have, option.grain).value) + " / " +
                                formatNumber(rules::toAmount(need, option.grain).value)));
            if (have < need)
                lacking.push_back(tally);
            else
                restyle(tally, "role", "enough");
        }
        for (QLabel* tally : lacking)
            restyle(tally, "role", lacking.size() == line.size() ? "lacking" : "muted");
    }
}

void RecipeCard::refresh()
{
    if (!m_bench.recipe()) {
        hide();
        return;
    }
    if (std::exchange(m_shown, m_bench.recipe()) != m_bench.recipe())
        showRecipe();
    showNeeds();

    const rules::World& world = m_bench.world();
    const Recipe& recipe = *m_bench.catalog()[*m_shown].written;
    const double speed = m_bench.station() ? world.tierOf(*m_bench.station()).speed.value : 1;
    const double seconds = world.craftsInstantly ? 0 : recipe.roundDuration().value / speed;
    m_makes->setText(toQt(productText(recipe, m_bench.vocabulary()) +
                          (seconds > 0 ? " in " + charts::metricValueText(seconds, MetricUnit::Seconds) : " at once")));

    const rules::Outcome outcome = rules::canCraft(world, request());
    const bool isReady = outcome == rules::Outcome::Ok;
    m_craft->setEnabled(isReady);
    m_most->setEnabled(rules::mostCraftable(world, request()) > rules::Rounds());
    m_obstacle->explain(isReady ? rules::Verdict() : rules::explain(world, request(), outcome),
                        remedyFor(m_bench, request(), outcome));
}

void RecipeCard::craft()
{
    Action order = m_bench.action(Verb::Craft);
    order.recipe = m_bench.catalog()[*m_shown].written->id;
    order.count = {static_cast<double>(m_rounds->value())};
    m_bench.perform({order});
}

} // namespace craftwright::editor
