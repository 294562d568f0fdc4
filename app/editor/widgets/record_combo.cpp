#include "app/editor/widgets/record_combo.h"

#include "app/editor/text/qt_text.h"

#include <QStyledItemDelegate>

namespace craftwright::editor {

RecordCombo::RecordCombo(const Document& document, RecordKind kind, QString noneText)
    : m_document(document), m_kind(kind), m_noneText(std::move(noneText))
{
    setAccessibleName(capitalised(kindName(kind)));
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(24);
    setMinimumWidth(140);
    setMaximumWidth(340);
    connect(this, &QComboBox::currentIndexChanged, this, &RecordCombo::updated);
    connect(&document, &Document::replaced, this, [this] { refill({}); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        refill(record() ? std::optional(followed(*record(), change, m_document)) : std::nullopt);
    });
    refill({});
}

std::optional<RecordRef> RecordCombo::record() const
{
    return currentIndex() < 0 ? std::nullopt : m_entries.at(static_cast<std::size_t>(currentIndex()));
}

void RecordCombo::setRecord(const RecordRef& record)
{
    if (const auto entry = std::ranges::find(m_entries, record); entry != m_entries.end())
        setCurrentIndex(static_cast<int>(entry - m_entries.begin()));
}

void RecordCombo::refill(const std::optional<RecordRef>& wanted)
{
    QSignalBlocker quiet(this);
    clear();
    m_entries.clear();
    if (!m_noneText.isEmpty()) {
        m_entries.emplace_back();
        addItem(m_noneText);
    }
    for (std::size_t i = 0; i < m_document.project().records(m_kind).size(); ++i) {
        m_entries.emplace_back(m_document.index().refAt(m_kind, i));
        addItem(m_document.nameOf(*m_entries.back()));
    }
    if (wanted)
        setRecord(*wanted);
    quiet.unblock();
    Q_EMIT updated();
}

} // namespace craftwright::editor
