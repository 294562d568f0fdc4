#include "app/editor/document/live_economy.h"

namespace craftwright::editor {

const balance::Cost* Appraisal::costOf(const ItemId& item) const
{
    const std::optional<rules::ItemIndex> index = economy.catalog().find(item);
    return index ? costs.of(*index) : nullptr;
}

void LiveEconomy::appraise(const Project& project, balance::Precision precision)
{
    const auto work = [this, project, precision](const std::stop_token& stop) {
        auto made = std::make_shared<Appraisal>(project);
        const auto progress = m_task.percentages(stop, [this](int percent) { Q_EMIT progressChanged(percent); });
        made->costs = costsOf(made->economy, {}, precision, {stop, progress});
        made->margins = marginsOf(made->economy, made->costs);
        made->findings = checkEconomy(made->economy, stop);
        return made;
    };
    m_task.start(work, [this](AppraisalPtr made) {
        discardInBackground(m_appraisal);
        m_appraisal = std::move(made);
        Q_EMIT progressChanged({});
        Q_EMIT updated();
    });
}

void LiveEconomy::cancel()
{
    m_task.cancel();
    Q_EMIT progressChanged({});
}

void LiveEconomy::forget()
{
    cancel();
    if (!m_appraisal)
        return;
    discardInBackground(m_appraisal);
    Q_EMIT updated();
}

} // namespace craftwright::editor
