#include "app/editor/chain/chain_page.h"

#include "app/editor/chain/chain_view.h"
#include "app/editor/findings/appraisal_banner.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

#include <QSpinBox>
#include <QStackedWidget>

namespace craftwright::editor {
namespace {

/// One that shows what the page is for: the crafted item that takes a middling time to make.
std::optional<rules::ItemIndex> itemToStartWith(const Appraisal& appraisal)
{
    std::vector<std::pair<Seconds, rules::ItemIndex>> crafted;
    for (const balance::Cost& cost : appraisal.costs.known) {
        if (!cost.isRaw())
            crafted.emplace_back(cost.crafting, cost.item);
    }
    std::ranges::sort(crafted);
    if (!crafted.empty())
        return crafted[crafted.size() / 2].second;
    return appraisal.economy.catalog().items().empty() ? std::nullopt : std::optional(rules::ItemIndex());
}

} // namespace

ChainPage::ChainPage(Document& document)
    : m_document(document),
      m_picker(new PickerEdit),
      m_before(makeDepth("Steps before", 2)),
      m_after(makeDepth("Steps after", 1)),
      m_failure(new Banner(Tone::Failure)),
      m_view(new ChainView),
      m_hint(new ElidedLabel("hint")),
      m_panes(new QStackedWidget)
{
    const Field* item = Goal::table().find("item");
    m_picker->suggestFor(document, {item->type, item});
    m_picker->setPlaceholderText("Type an item's name");
    m_picker->setAccessibleName("Item");
    m_picker->setFixedWidth(260);
    QToolButton* fit = toolButton("fit", "Fit to the window");
    m_panes->addWidget(new EmptyState(
        icon("chain", &Theme::faint), "No chain to show",
        "Once the project has items and no errors, this shows how each is made and what it is used for."));
    m_panes->addWidget(framed(column({m_view, framed(row({m_hint}, 0, {12, 6, 12, 6}), "footer")}, 0), ""));
    setLayout(column({pageBar({label("Chain", "title"), m_picker, Stretch(), label("Steps before", "muted"), m_before,
                               label("after", "muted"), m_after, fit}),
                      appraisalBanner(document), m_failure, m_panes},
                     0));
    setFocusProxy(m_view);

    const auto centreOnTyped = [this] {
        const auto id = m_document.vocabulary().idOf(RecordKind::Item, m_picker->text().toStdString());
        const Item* found = id ? m_document.index().find<Item>(*id) : nullptr;
        if (found && !found->draft)
            reveal({RecordKind::Item, found->id}, {});
        else
            m_failure->setText(id ? "There is no such item, or it is a draft." : sentenceOf(id.error()));
    };
    connect(m_picker, &PickerEdit::picked, this, centreOnTyped);
    connect(m_picker, &QLineEdit::returnPressed, this, centreOnTyped);
    connect(fit, &QToolButton::clicked, m_view, &ChainView::showAll);
    connect(m_view, &ChainView::opened, this, [this](const RecordRef& record) { Q_EMIT revealRequested(record, {}); });
    connect(m_view, &ChainView::centred, this, [this](const RecordRef& record) { reveal(record, {}); });
    connect(&document.economy(), &LiveEconomy::updated, this, &ChainPage::redraw);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (m_item)
            m_item = followed(*m_item, change, m_document);
    });
    connect(&document, &Document::replaced, this, [this] { m_item.reset(); });
}

void ChainPage::reveal(const RecordRef& record, const FieldPath&)
{
    m_needsFitting |= m_item != record;
    m_item = record;
    redraw();
}

void ChainPage::showEvent(QShowEvent*)
{
    redraw();
}

QSpinBox* ChainPage::makeDepth(const QString& name, int depth)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(0, 12);
    box->setValue(depth);
    box->setFixedWidth(64);
    connect(box, &QSpinBox::valueChanged, this, [this] {
        m_needsFitting = true;
        redraw();
    });
    return box;
}

void ChainPage::redraw()
{
    if (!isVisible())
        return;
    const AppraisalPtr& appraisal = m_document.economy().appraisal();
    std::optional<rules::ItemIndex> item =
        appraisal && m_item ? appraisal->economy.catalog().find(ItemId(m_item->id)) : std::nullopt;
    if (appraisal && !item && m_document.economy().isCurrent()) {
        item = itemToStartWith(*appraisal);
        m_needsFitting = true;
    }
    m_failure->setText({});
    m_panes->setCurrentIndex(item ? 1 : 0);
    m_layout.cancel();
    if (!item)
        return;
    m_item = RecordRef{RecordKind::Item, RecordId(appraisal->economy.idOf(*item))};
    m_picker->setText(toQt(m_document.vocabulary().label(RecordKind::Item, m_item->id.text())));
    ChainGraph graph = chainAround(*appraisal, *item, {m_before->value(), m_after->value()});
    m_view->measure(graph);
    m_hint->setText((graph.leftOut > 0 ? counted(graph.leftOut, "more recipe") + " left out. " : "") +
                    "Rates are those of one machine. Amber marks loops, and red exploits and what is out of reach. "
                    "Click to open a record, Shift+click to centre on an item.");
    m_layout.start([graph](const std::stop_token& stop) { return laidOut(graph, stop); },
                   [this](Result<ChainGraph> placed) {
                       m_failure->setText(placed ? "" : sentenceOf(placed.error()));
                       m_view->setGraph(placed ? std::move(*placed) : ChainGraph());
                       if (std::exchange(m_needsFitting, false))
                           m_view->showAll();
                   });
}

} // namespace craftwright::editor
