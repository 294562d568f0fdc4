#include "app/editor/findings/study.h"

#include "app/editor/style/icons.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QProgressBar>

namespace craftwright::editor {

Study::Study(Document& document, const QString& verb, std::function<Result<Work>()> prepare, QObject* parent)
    : QObject(parent),
      starter(button(verb, whiteIcon("play"), "primary")),
      canceller(button("Cancel")),
      progress(new QProgressBar),
      failure(new Banner(Tone::Failure)),
      stale(new Banner(Tone::Caution)),
      m_document(document),
      m_prepare(std::move(prepare))
{
    progress->setTextVisible(false);
    progress->setAccessibleName("Progress");
    progress->setMaximumWidth(160);
    stale->addButton("Run again", [this] { start(); });
    connect(starter, &QPushButton::clicked, this, &Study::start);
    connect(canceller, &QPushButton::clicked, this, [this] {
        m_task.cancel();
        showState();
    });
    connect(&document, &Document::changed, this, &Study::showState);
    connect(&document, &Document::replaced, this, [this] {
        m_task.cancel();
        m_presented.reset();
        failure->setText({});
        showState();
    });
    showState();
}

void Study::start()
{
    finishTyping();
    const Result<Work> work = m_prepare();
    failure->setText(work ? "" : sentenceOf(work.error()));
    if (!work)
        return;
    const auto run = [this, work = *work,
                      project = m_document.project()](const std::stop_token& stop) -> Result<Presentation> {
        if (const auto error = firstErrorIn(project, stop))
            return Failure{"mend the project's errors first. " + error->message};
        if (stop.stop_requested())
            return Failure();
        return work(project, {stop, m_task.percentages(stop, [this](int percent) { progress->setValue(percent); })});
    };
    m_task.start(run, [this, project = m_document.project()](const Result<Presentation>& presentation) {
        if (presentation) {
            m_presented = project;
            (*presentation)();
        } else {
            failure->setText(sentenceOf(presentation.error()));
        }
        showState();
    });
    progress->setValue(0);
    showState();
}

bool Study::isCurrent() const
{
    const Project& now = m_document.project();
    return m_presented && m_presented->head == now.head && std::ranges::all_of(listedKinds, [&](RecordKind kind) {
               return m_presented->records(kind) == now.records(kind);
           });
}

void Study::showState()
{
    starter->setEnabled(!isRunning());
    canceller->setVisible(isRunning());
    progress->setVisible(isRunning());
    stale->setText(
        m_presented && !isCurrent() && !isRunning() ? "The data has changed since, so this may be out of date." : "");
    Q_EMIT stateChanged();
}

} // namespace craftwright::editor
