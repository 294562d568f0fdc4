#include "app/editor/chain/chain_page.h"

#include "app/editor/chain/chain_graph.h"
#include "app/editor/findings/appraisal_banner.h"
#include "app/editor/findings/graph_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

#include <QComboBox>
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
      m_shown(comboBox("Shown")),
      m_amount(new QSpinBox),
      m_before(makeDepth("Steps before", 2)),
      m_after(makeDepth("Steps after", 1)),
      m_failure(new Banner(Tone::Failure)),
      m_view(new GraphView("Chain", GraphView::Click::Opens)),
      m_hint(new ElidedLabel("hint")),
      m_panes(new QStackedWidget)
{
    const Field* item = Goal::table().find("item");
    m_picker->suggestFor(document, {item->type, item});
    m_picker->setPlaceholderText("Type an item's name");
    m_picker->setAccessibleName("Item");
    m_picker->setMinimumWidth(120);
    m_picker->setMaximumWidth(260);
    m_shown->addItems({"Rates", "Amounts for"});
    m_amount->setAccessibleName("Amount");
    m_amount->setRange(1, 1'000'000);
    m_amount->setFixedWidth(84);
    m_amount->hide();
    QPushButton* exporter = m_view->makeExportButton([this] { return m_picker->text() + " chain"; });
    connect(m_panes, &QStackedWidget::currentChanged, exporter,
            [exporter](int pane) { exporter->setEnabled(pane == 1); });
    QToolButton* fit = toolButton("fit", "Fit to the window");
    m_panes->addWidget(new EmptyState(
        icon("chain", &Theme::faint), "No chain to show",
        "Once the project has items and no errors, this shows how each is made and what it is used for."));
    m_panes->addWidget(framed(column({m_view, framed(row({m_hint}, 0, {12, 6, 12, 6}), "footer")}, 0), ""));
    setLayout(
        column({pageBar({label("Chain", "title"), m_picker, m_shown, m_amount, Stretch(),
                         label("Steps before", "muted"), m_before, label("after", "muted"), m_after, fit, exporter}),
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
    connect(m_shown, &QComboBox::currentIndexChanged, this, [this](int row) {
        m_amount->setVisible(row == 1);
        m_after->setEnabled(row == 0);
        m_needsFitting = true;
        redraw();
    });
    connect(m_amount, &QSpinBox::valueChanged, this, &ChainPage::redraw);
    connect(fit, &QToolButton::clicked, m_view, &GraphView::showAll);
    connect(m_view, &GraphView::opened, this, [this](const RecordRef& record) { Q_EMIT revealRequested(record, {}); });
    connect(m_view, &GraphView::centred, this, [this](const RecordRef& record) { reveal(record, {}); });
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
    const bool wantsAmounts = m_shown->currentIndex() == 1;
    const bool hasAmounts = wantsAmounts && appraisal->costs.of(*item);
    if (wantsAmounts && !hasAmounts)
        m_failure->setText("Nothing makes this item from what players can get, so the chain shows rates.");
    const std::optional<Amount> amount =
        hasAmounts ? std::optional(Amount{static_cast<double>(m_amount->value())}) : std::nullopt;
    Chain chain =
        chainFor(*appraisal, {*item, m_before->value(), m_after->value(), amount, m_document.pictureFolder()});
    measure(chain.graph);
    m_hint->setText((chain.leftOut > 0 ? counted(chain.leftOut, "more recipe") + " left out. " : "") +
                    (hasAmounts ? "Amounts are averages, by the cheapest way. " : "Rates are those of one machine. ") +
                    "Amber marks loops, and red exploits and what is out of reach. "
                    "Click to open a record, Shift+click to centre on an item.");
    m_layout.start([graph = chain.graph](const std::stop_token& stop) { return laidOut(graph, stop); },
                   [this](Result<charts::Graph> placed) {
                       if (!placed)
                           m_failure->setText(sentenceOf(placed.error()));
                       m_view->setGraph(placed ? std::move(*placed) : charts::Graph());
                       if (std::exchange(m_needsFitting, false))
                           m_view->showAll();
                   });
}

} // namespace craftwright::editor
