#include "views/editor/route_forms.h"

#include "core/scenario/plans.h"
#include "views/common/file_dialogs.h"
#include "views/editor/record_rows.h"

#include <QComboBox>
#include <QPushButton>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using scenario::Route;

RouteForm::RouteForm(scenario::Scenario &scenario) : m_scenario(scenario), m_schema(new QPushButton)
{
    if (scenario.route == Route::Source)
        addRow(
            {},
            new Label(Label::Look::Caption,
                      tr("The agent's stages and roots are declared by this host, not compiled.")));
    if (scenario.migration)
        addMigration(*scenario.migration);
    addDecoder();
    if (scenario.route == Route::Priced)
        addRecord(*this, {}, scenario.pricing);
    else if (scenario.route == Route::Retry)
        addRecord(*this, {}, scenario.retry);
    else if (scenario.route == Route::Source)
        addRecord(*this, {}, scenario.source);
}

void RouteForm::addDecoder()
{
    const QString usual = m_scenario.isCausal() ? tr("Admits only the usual reply")
                                                : tr("Holds the reply to the schema");
    const QStringList names = {usual, tr("Admits any reply"),
                               tr("Holds the reply to an interaction schema"),
                               tr("Stores the reply, decodes it, and may ask again")};
    const auto kinds = scenario::decodersOf(m_scenario.route);
    QStringList offered;
    for (const scenario::DecoderKind kind : kinds)
        offered += names.at(static_cast<int>(kind));
    addChoice("decoder_kind", tr("Decoder"), offered,
              static_cast<int>(std::ranges::find(kinds, m_scenario.decoder) - kinds.begin()),
              [this, kinds](int index) {
                  changeGrammar(
                      [&] { m_scenario.decoder = kinds.at(static_cast<std::size_t>(index)); });
              });
    m_schema->setAutoDefault(false);
    connect(m_schema, &QPushButton::clicked, this, &RouteForm::chooseSchema);
    addRow(tr("Schema"), m_schema);
    changeGrammar([] {});
}

void RouteForm::changeGrammar(const std::function<void()> &change)
{
    const auto named = [this] {
        return scenario::usesGrammar(m_scenario) && m_scenario.route != Route::Source
                   ? scenario::grammarOf(m_scenario).digest.toString()
                   : scenario::fixtures::seed().interactionSchemaDigest;
    };
    const bool follows = m_scenario.seed.interactionSchemaDigest == named();
    change();
    if (!scenario::usesGrammar(m_scenario))
        m_scenario.grammar.reset();
    if (follows)
        m_scenario.seed.interactionSchemaDigest = named();
    m_schema->setEnabled(scenario::usesGrammar(m_scenario));
    m_schema->setText(
        m_scenario.grammar
            ? tr("That of “%1”. Choose Another…")
                  .arg(wording::oneLine(m_scenario.grammar->owner, 60).replace(u'&', u"&&"_s))
            : tr("The fixture's. Choose a File…"));
    emit edited();
}

void RouteForm::chooseSchema()
{
    if (const auto path = FileDialogs::file(this, tr("Choose a Schema")))
        readOrWarn(this, *path, tr("%1 cannot be used as a schema."), files::readSchemaFile,
                   [this](const policy::Grammar &grammar) {
                       changeGrammar([&] { m_scenario.grammar = grammar; });
                   });
}

void RouteForm::addMigration(policy::Migration &migration)
{
    m_state = migration.state.bytes();
    addRow(tr("Takes over"),
           new Label(Label::Look::Body, tr("%1 already spent, which counts against the budget")
                                            .arg(migration.handoff.carriedBudget())));
    addBytes("state", tr("State handed over"), m_state);
    addText("migration_function", tr("Name of the migration"), migration.handoff.migrationFunction);
    connect(this, &Form::edited, this,
            [this, &migration] { migration.state = wire::HexBytes::of(m_state); });
}

PolicyForm::PolicyForm(scenario::Scenario &scenario)
    : m_policy(scenario.policy.value_or(scenario::PolicyScript()))
{
    QComboBox *inForce =
        addChoice("policy", tr("Model policy"), {tr("None"), tr("The smallest of these limits")},
                  scenario.policy ? 1 : 0, [](int) {});
    inForce->setEnabled(scenario.route != Route::Retry);
    addRecord(*this, {}, m_policy);
    const auto store = [this, inForce, &scenario] {
        scenario.policy = inForce->currentIndex() > 0 ? std::optional(m_policy) : std::nullopt;
        for (QLineEdit *edit : findChildren<QLineEdit *>())
            edit->setEnabled(scenario.policy.has_value());
    };
    connect(this, &Form::edited, this, store);
    store();
}

} // namespace turnscope::views
