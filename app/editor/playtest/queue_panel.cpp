#include "app/editor/playtest/queue_panel.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "engine/rules/crafting/queue.h"

#include <QProgressBar>

namespace craftwright::editor {
namespace {

constexpr int progressSteps = 1000;
constexpr std::size_t mostRows = 24;

QString timeLeftText(Seconds left)
{
    return left.value < 60 ? QString::number(left.value, 'f', 1) + " s" : toQt(formatDuration(std::ceil(left.value)));
}

} // namespace

QueuePanel::QueuePanel(Bench& bench) : m_bench(bench), m_layout(column({}, 6)), m_note(paragraph({}, "muted"))
{
    setAccessibleName("Queue");
    setLayout(column({label("Queue", "heading"), m_layout, m_note}, 8));
    connect(&bench, &Bench::changed, this, &QueuePanel::refresh);
    refresh();
}

QueuePanel::JobRow& QueuePanel::rowAt(std::size_t position)
{
    if (position < m_rows.size())
        return m_rows[position];
    JobRow added{nullptr,
                 new ElidedLabel,
                 label({}, "hint"),
                 new QProgressBar,
                 toolButton("close", "Cancel", "small"),
                 toolButton("step", "Cancel this stage", "small")};
    added.progress->setRange(0, progressSteps);
    added.progress->setTextVisible(false);
    QHBoxLayout* line = row({added.name, added.state, added.cancelStage, added.cancel}, 6);
    line->setStretchFactor(added.name, 1);
    line->addStrut(22);
    added.frame = framed(column({line, added.progress}, 3, {12, 5, 8, 8}), "entry");
    connect(added.cancel, &QToolButton::clicked, this, [this, position] { cancel(m_rows[position], false); });
    connect(added.cancelStage, &QToolButton::clicked, this, [this, position] { cancel(m_rows[position], true); });
    m_layout->addWidget(added.frame);
    return m_rows.emplace_back(added);
}

void QueuePanel::cancel(const JobRow& row, bool onlyStage)
{
    Action order = m_bench.action(Verb::Cancel);
    order.job = Count{rules::number(row.job)};
    order.onlyStage = onlyStage;
    if (row.owner != m_bench.player())
        order.station = m_bench.idOf(row.owner);
    m_bench.perform({order});
}

void QueuePanel::showHarvest(JobRow& row, const rules::Gathering& round)
{
    const rules::Time now = m_bench.world().now();
    row.name->setText("Harvesting " + toQt(m_bench.catalog()[round.action].record->displayName()).simplified() +
                      (round.left > rules::oneRound ? QString(" (%1 to go)").arg(round.left.value) : ""));
    row.state->setText(timeLeftText(rules::toSeconds(round.ends - now)));
    row.progress->setValue(qRound(rules::toSeconds(now - round.started).value /
                                  rules::toSeconds(round.ends - round.started).value * progressSteps));
    row.progress->setAccessibleName(row.name->text());
    row.cancel->hide();
    row.cancelStage->hide();
    row.frame->show();
}

void QueuePanel::showJob(JobRow& row, const rules::Queue& queue, std::size_t position)
{
    const rules::World& world = m_bench.world();
    const rules::Job& job = queue.jobs[position];
    const bool isOwn = queue.owner == m_bench.player();
    const bool isRunning = position == 0 && queue.state == rules::QueueState::Running;
    const std::vector<Stage>& stages = m_bench.catalog()[job.recipe].written->stages;

    QString name = toQt(m_bench.catalog().displayName(job.recipe));
    if (job.rounds > rules::oneRound)
        name += QString(" (%1 of %2 done)").arg(job.done.value).arg(job.rounds.value);
    if (isRunning && queue.stage < stages.size() && !stages[queue.stage].name.empty())
        name += " · " + toQt(stages[queue.stage].name);
    if (job.requester && *job.requester != m_bench.player())
        name += " for " + toQt(m_bench.idOf(*job.requester).text());
    const bool lacksFuel = queue.state == rules::QueueState::Unfuelled;
    row.name->setText((isOwn ? name : toQt(m_bench.idOf(queue.owner).text()) + ": " + name).simplified());
    row.state->setText(
        isRunning ? timeLeftText(rules::toSeconds(queue.roundStart + rules::roundLength(world, queue) - world.now()))
        : position == 0 ? (lacksFuel ? "waiting for fuel" : "waiting for room")
                        : "queued");
    row.progress->setValue(isRunning                     ? qRound(rules::roundProgress(world, queue) * progressSteps)
                           : position == 0 && !lacksFuel ? progressSteps
                                                         : 0);
    row.progress->setAccessibleName(row.name->text());
    row.job = job.id;
    row.owner = queue.owner;
    const bool mayCancel = isOwn || queue.owner == m_bench.station();
    row.cancel->setVisible(mayCancel);
    row.cancelStage->setVisible(mayCancel && isRunning && stages.size() > 1);
    row.cancel->setAccessibleName(QString("Cancel job %1").arg(rules::number(job.id)) +
                                  (isOwn ? "" : " at " + toQt(m_bench.idOf(queue.owner).text())));
    row.frame->show();
}

void QueuePanel::refresh()
{
    const rules::World& world = m_bench.world();
    std::vector<rules::OwnerIndex> owners = m_bench.owners(OwnerKind::Placement);
    std::erase_if(owners, [&](rules::OwnerIndex placement) { return !world[placement].placed; });
    owners.insert(owners.begin(), m_bench.player());

    std::size_t shown = 0;
    std::size_t jobs = 0;
    if (const std::optional<rules::Gathering>& round = world[m_bench.player()].gathering) {
        showHarvest(rowAt(shown++), *round);
        ++jobs;
    }
    for (const rules::OwnerIndex owner : owners) {
        jobs += static_cast<std::size_t>(world[owner].load.jobs);
        for (const rules::QueueIndex index : world.setup()[owner].queues()) {
            const std::size_t wanted = owner == m_bench.player() || owner == m_bench.station() ? mostRows : 1;
            for (std::size_t position = 0; position < std::min(wanted, world[index].jobs.size()) && shown < mostRows;
                 ++position) {
                showJob(rowAt(shown++), world[index], position);
            }
        }
    }
    for (const JobRow& spare : std::span(m_rows).subspan(shown))
        spare.frame->hide();
    m_note->setText(jobs == 0 ? "Nothing is being crafted." : "And " + counted(jobs - shown, "more job") + '.');
    m_note->setVisible(jobs == 0 || jobs > shown);
}

} // namespace craftwright::editor
