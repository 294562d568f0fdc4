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

void QueuePanel::addRow()
{
    JobRow added{nullptr, new ElidedLabel, label({}, "hint"), new QProgressBar, toolButton("close", "Cancel", "small")};
    added.progress->setRange(0, progressSteps);
    added.progress->setTextVisible(false);
    QHBoxLayout* line = row({added.name, added.state, added.cancel}, 6);
    line->setStretchFactor(added.name, 1);
    line->addStrut(22);
    added.frame = framed(column({line, added.progress}, 3, {12, 5, 8, 8}), "entry");
    connect(added.cancel, &QToolButton::clicked, this, [this, index = m_rows.size()] {
        Action cancel = m_bench.action(Verb::Cancel);
        cancel.job = Count{rules::number(m_rows[index].job)};
        m_bench.perform({cancel});
    });
    m_layout->addWidget(added.frame);
    m_rows.push_back(added);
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
    row.name->setText((isOwn ? name : toQt(m_bench.idOf(queue.owner).text()) + ": " + name).simplified());
    row.state->setText(
        isRunning ? timeLeftText(rules::toSeconds(queue.roundStart + rules::roundLength(world, queue) - world.now()))
        : position == 0 ? "waiting for room"
                        : "queued");
    row.progress->setValue(isRunning       ? qRound(rules::roundProgress(world, queue) * progressSteps)
                           : position == 0 ? progressSteps
                                           : 0);
    row.progress->setAccessibleName(row.name->text());
    row.job = job.id;
    row.cancel->setVisible(isOwn);
    row.cancel->setAccessibleName(QString("Cancel job %1").arg(rules::number(job.id)));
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
    for (const rules::OwnerIndex owner : owners) {
        jobs += static_cast<std::size_t>(world[owner].load.jobs);
        for (const rules::QueueIndex index : world.setup()[owner].queues()) {
            const std::size_t wanted = owner == m_bench.player() ? mostRows : 1;
            for (std::size_t position = 0; position < std::min(wanted, world[index].jobs.size()) && shown < mostRows;
                 ++position) {
                if (shown == m_rows.size())
                    addRow();
                showJob(m_rows[shown++], world[index], position);
            }
        }
    }
    for (const JobRow& spare : std::span(m_rows).subspan(shown))
        spare.frame->hide();
    m_note->setText(jobs == 0 ? "Nothing is being crafted." : "And " + counted(jobs - shown, "more job") + '.');
    m_note->setVisible(jobs == 0 || jobs > shown);
}

} // namespace craftwright::editor
