#include "app/editor/records/inspector.h"

#include "app/editor/document/relations.h"
#include "app/editor/pictures/picture_picker.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/chip_flow.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QScrollArea>
#include <QTabWidget>

namespace craftwright::editor {
namespace {

QWidget* linksOf(Form& form)
{
    QVBoxLayout* groups = column({}, 6, {16, 14, 12, 16});
    const Document& document = form.document();
    for (const Relation& relation : relationsOf(document, form.record())) {
        std::vector<Chip> chips;
        chips.reserve(relation.records.size());
        for (const RecordRef& record : relation.records)
            chips.push_back({toQt(document.vocabulary().label(record.kind, record.id.text())), true});
        auto* flow = new ChipFlow(ChipFlow::Removal::None);
        flow->setAccessibleName(relation.heading);
        flow->setChips(std::move(chips));
        // Queued, since following a link may replace these widgets.
        QObject::connect(
            flow, &ChipFlow::activated, &form,
            [&form, records = relation.records](std::size_t index) { Q_EMIT form.revealRequested(records[index], {}); },
            Qt::QueuedConnection);
        groups->addLayout(row(
            {label(relation.heading, "heading"), label(QString::number(relation.records.size()), "muted"), Stretch()}));
        groups->addWidget(flow);
        groups->addSpacing(10);
    }
    if (groups->isEmpty())
        groups->addWidget(
            paragraph("Nothing is linked to it yet. What it makes, takes or is used in will be listed here.", "muted"));
    groups->addStretch();
    return framed(groups, "surface");
}

} // namespace

Inspector::Inspector(Document& document, RecordKind kind, const QList<QAction*>& actions)
    : m_document(document),
      m_form(new Form(document, kind)),
      m_picture(toolButton("picture", "Choose a picture", "small")),
      m_title(new ElidedLabel("heading")),
      m_tabs(new QTabWidget),
      m_links(scrolled(new QWidget))
{
    setProperty("role", "surface");
    QHBoxLayout* header = row({m_picture, m_title}, 2, {12, 8, 10, 4});
    m_picture->setIconSize({28, 28});
    header->insertSpacing(1, 6);
    header->setStretchFactor(m_title, 1);
    for (QAction* action : actions)
        header->addWidget(toolButton(action));
    m_tabs->setTabBarAutoHide(true);
    m_tabs->addTab(m_form, "Fields");
    m_tabs->addTab(m_links, kind == RecordKind::Item      ? "Made by and used in"
                            : kind == RecordKind::Station ? "Recipes"
                                                          : "Links");
    // The form of a book or a vendor already lists all that it is linked to.
    if (kind == RecordKind::Book || kind == RecordKind::Vendor)
        m_tabs->removeTab(1);
    setLayout(column({header, m_tabs}, 0));
    connect(m_picture, &QToolButton::clicked, this, [this] {
        if (const auto chosen = askForPicture(this, m_document))
            tellIfFailed(this, m_form->set("picture", chosen->text()));
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &Inspector::refresh);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::replaced, this, &Inspector::refresh);
}

void Inspector::setRecord(const RecordRef& record)
{
    m_form->setRecord(record);
    refresh();
}

void Inspector::reveal(const FieldPath& field)
{
    m_tabs->setCurrentWidget(m_form);
    m_form->reveal(field);
}

void Inspector::refresh()
{
    m_title->setText(m_document.nameOf(m_form->record()));
    const QString file = m_document.pictureOf(m_form->record());
    m_picture->setIcon(file.isEmpty() ? icon("picture", &Theme::faint) : tileIcon(m_title->text(), file));
    if (m_tabs->currentWidget() == m_links)
        m_links->setWidget(linksOf(*m_form));
}

} // namespace craftwright::editor
