#include "app/editor/playtest/bench_text.h"

#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "engine/rules/world/conditions.h"

#include <QStringList>

namespace craftwright::editor {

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
    for (const auto& [name, value] : rules::statsOf(catalog, lot.item, lot.traits))
        lines.append(toQt(name.text() + ": " + charts::roundedText(value)));
    const rules::UnitTraits traits = rules::contentOf(lot.traits);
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
    return lines.join('\n');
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
    const auto nameOf = [&](RecordKind kind) { return names.displayName(kind, details[kindName(kind)].text()); };
    const std::string recipe = nameOf(RecordKind::Recipe);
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
        deed = "dropped " + formatNumber(details["count"].number()) + ' ' + nameOf(RecordKind::Item);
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
