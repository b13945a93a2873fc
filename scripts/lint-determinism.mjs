// An oxlint plugin for the one rule of determinism that no built-in rule expresses.

/** @typedef {{ operator: string, right: { value?: unknown } }} Operation */
/** @typedef {{ report(problem: { node: Operation, message: string }): void }} Context */

const noFractionalPower = {
  /**
   * @param {Context} context
   * @returns {Record<string, (node: Operation) => void>}
   */
  create(context) {
    /**
     * @param {Operation} node
     * @returns {void}
     */
    function check(node) {
      if (!node.operator.startsWith('**') || Number.isInteger(node.right.value)) return;
      context.report({ node, message: 'Powers differ between browsers: use a whole literal, or a loop.' });
    }
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'determinism' }, rules: { 'no-fractional-power': noFractionalPower } };
