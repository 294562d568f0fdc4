#include "app/editor/playtest/bench_text.h"

#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "engine/rules/world/conditions.h"

#include <QStringList>

namespace craftwright::editor {
namespace {

std::optional<double> freshnessOf(const rules::CompiledItem& item, const rules::UnitTraits& traits)
{
    return item.shelfLife ? std::optional(std::max(0.0, 1 - rules::toSeconds(traits.age).value /
                                                                rules::toSeconds(*item.shelfLife).value))
                          : std::nullopt;
}

} // namespace

QString countText(const rules::Catalog& catalog, rules::ItemIndex item, rules::Units count)
{
    return toQt(formatNumber(catalog.amountOf(item, count).value));
}

QString lotText(const rules::Catalog& catalog, const rules::Lot& lot)
{
    return countText(catalog, lot.item, lot.count) + ' ' + toQt(catalog.displayName(lot.item));
}

QString lotDetails(const rules::Catalog& catalog, const rules::Lot& lot)
{
    QStringList lines{lotText(catalog, lot)};
    const rules::CompiledItem& item = catalog[lot.item];
    const rules::UnitTraits traits = rules::contentOf(lot.traits);
    const bool isOne = lot.count <= catalog.one(lot.item);
    if (item.durability)
        lines.append(toQt(formatNumber(rules::toUses(item.durability - traits.worn).value) + " of " +
                          formatNumber(rules::toUses(item.durability).value) + " uses left") +
                     (isOne ? "" : " in the most worn"));
    if (const auto freshness = freshnessOf(item, traits))
        lines.append(QString(isOne ? "%1% fresh" : "The oldest is %1% fresh").arg(qRound(*freshness * 100)));
    if (const Weight weight = rules::weightOf(catalog, lot); weight.value > 0)
        lines.append("Weighs " + toQt(charts::roundedText(weight.value)));
    for (const auto& [name, value] : rules::statsOf(catalog, lot.item, lot.traits))
        lines.append(toQt(name.text() + ": " + charts::roundedText(value)));
    QStringList materials;
    for (const rules::ItemIndex material : traits.materials)
        materials.append(toQt(catalog.displayName(material)));
    if (!materials.isEmpty())
        lines.append("Made of " + materials.join(", "));
    for (const Socket& socket : catalog[lot.item].inherited.sockets) {
        const auto part = std::ranges::find(traits.attachments, socket.name, &rules::Attachment::socket);
        lines.append(toQt(socket.name.text() + " socket: " +
                          (part == traits.attachments.end() ? "empty" : catalog.displayName(part->item))));
    }
    for (const rules::PackedLot& packed : traits.contents)
        lines.append("Holds " + lotText(catalog, packed.lot));
    return lines.join('\n');
}

std::optional<double> conditionOf(const rules::Catalog& catalog, const rules::Lot& lot)
{
    const rules::CompiledItem& item = catalog[lot.item];
    if (!item.isLayered())
        return std::nullopt;
    const rules::UnitTraits traits = rules::contentOf(lot.traits);
    const double worn = item.durability ? rules::toUses(traits.worn).value / rules::toUses(item.durability).value : 0;
    return std::min(1 - worn, freshnessOf(item, traits).value_or(1));
}

std::string productText(const Recipe& recipe, const Vocabulary& vocabulary)
{
    const auto textOf = [&](std::string_view key) {
        const Field& field = *Recipe::table().find(key);
        return displayText(*field.type, field.save(recipe).value_or(Value::List()), vocabulary);
    };
    if (recipe.outputs.empty())
        return recipe.teaches.empty() ? "Uses up its ingredients" : "Teaches " + textOf("teaches");
    return "Makes " + textOf("outputs") + (recipe.teaches.empty() ? "" : " and teaches " + textOf("teaches"));
}

QString fireText(const rules::World& world, rules::OwnerIndex placement)
{
    const std::optional<Burner>& burner = world.catalog()[world.setup()[placement].station].written->burns;
    if (!burner)
        return {};
    const double seconds = rules::toEnergy(world[placement].fire).value / burner->rate.value;
    if (seconds > 0)
        return "fire for " + toQt(charts::metricValueText(seconds, MetricUnit::Seconds)) + " more";
    return world[placement].load.running > 0 ? "fire for this round" : "no fire in reserve";
}

QString clockText(Seconds time)
{
    const qint64 tenths = rules::toTime(time).count() / 100'000;
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const qint64 minutes = tenths / 600;
    return (minutes < 60 ? QString::number(minutes) : QString::number(minutes / 60) + ':' + padded(minutes % 60)) +
           ':' + padded(tenths / 10 % 60) + '.' + QString::number(tenths % 10);
}

QString eventText(const simulation::TraceEvent& event, const RecordIndex& names)
{
    Value details = event.details;
    const auto nameOf = [&](RecordKind kind) { return names.displayName(kind, details[kindKey(kind)].text()); };
    std::string recipe = nameOf(RecordKind::Recipe);
    if (event.kind != simulation::TraceKind::Stage && details.find("stage"))
        recipe += " (" + details["stage"].text() + ')';
    if (details.find("for"))
        recipe += " for " + details["for"].text();
    const auto units = [&] { return formatNumber(details["count"].number()) + ' ' + nameOf(RecordKind::Item); };
    using enum simulation::TraceKind;
    std::string deed;
    if (event.kind == Queued || event.kind == Crafted || event.kind == Cancelled)
        deed = std::string(traceKey(event.kind)) + ' ' + recipe;
    else if (event.kind == Waiting)
        deed = "waits for room for " + recipe;
    else if (event.kind == Stage)
        deed = "finished a stage of " + recipe;
    else if (event.kind == Unlocked)
        deed = "learnt " + recipe;
    else if (event.kind == Dropped)
        deed = "dropped " + units();
    else if (event.kind == Broken)
        deed = "wore out " + units();
    else if (event.kind == Spoiled)
        deed = "lost " + units() + " to spoilage";
    else if (event.kind == Learnt)
        deed = "learnt the book " + nameOf(RecordKind::Book);
    else if (event.kind == Inside)
        deed = nameOf(RecordKind::Area) + " holds " + countedText(details["crafters"].list().size(), "crafter");
    else if (event.kind == Entered || event.kind == Left)
        deed = std::string(traceKey(event.kind)) + ' ' + nameOf(RecordKind::Area);
    else if (event.kind == Refused)
        deed = "was refused: " + details["text"].text();
    else if (details.find("text"))
        deed = "is told: " + details["text"].text();
    return deed.empty() ? QString() : toQt(event.who + ' ' + deed).simplified();
}

QString playerText(const Bench& bench)
{
    const auto& skills = bench.catalog().skills;
    const rules::Skills& own = bench.world()[bench.player()].character.skills;
    QStringList parts;
    for (const rules::SkillIndex skill : skills.indices()) {
        const double experience = own.experience(skill).value;
        if (own.level(skill).value > 0 || experience > 0)
            parts.append(QString("%1 %2").arg(toQt(skills.name(skill))).arg(own.level(skill).value) +
                         (experience > 0 ? " (" + toQt(charts::roundedText(experience)) + " XP)" : ""));
    }
    QStringList areas;
    for (const rules::AreaHit& hit : rules::areasAround(bench.world(), bench.player()))
        areas.append(toQt(hit.area->displayName()));
    if (!areas.isEmpty())
        parts.prepend("In " + areas.join(", "));
    return parts.join(" · ");
}

} // namespace craftwright::editor
