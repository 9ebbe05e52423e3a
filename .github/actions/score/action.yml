name: Score a port with Footfall
description: Runs your engine on a folder of scenarios, and reports where its movement differs. See docs/porting.md.
inputs:
  engine:
    description: Your engine's command. With {} it runs once for each scenario file, and without, it answers JSON Lines.
    required: true
  scenarios:
    description: Folders or scenario files, one on a line. The default is the scenarios that come in Footfall's tarball.
  rules:
    description: Rules to play under, such as retail. The reference is then Footfall's own output, and not the goldens.
  tolerance:
    description: How far your engine may stray, in metres. Give an empty text to ask for every bit.
    default: "0.001"
  baseline:
    description: A file from `footfall check --write-baseline`. What fails no worse than it did there passes.
  timeout:
    description: Seconds that your engine has for each scenario.
  base-url:
    description: The public address of a Footfall page, for the links in the reports.
  footfall:
    description: The path or address of footfall.tgz, or the path of a footfall program. The default is the tarball of this action's release.
  artifact:
    description: The name under which the reports are uploaded, which must differ in each job. Give an empty text to upload none.
    default: footfall-report
  comment:
    description: With true, the summary is posted on the pull request. The job needs the permission to write pull requests.
    default: "false"
outputs:
  reports:
    description: The folder of summary.md, report.html, junit.xml and report.json, which also serves as a baseline.
    value: ${{ steps.score.outputs.reports }}
runs:
  using: composite
  steps:
    # Inputs reach the scripts through the environment alone, so that no shell reads one as code.
    - name: Score the engine
      id: score
      shell: bash
      env:
        SCORE_ENGINE: ${{ inputs.engine }}
        SCORE_SCENARIOS: ${{ inputs.scenarios }}
        SCORE_RULES: ${{ inputs.rules }}
        SCORE_TOLERANCE: ${{ inputs.tolerance }}
        SCORE_BASELINE: ${{ inputs.baseline }}
        SCORE_TIMEOUT: ${{ inputs.timeout }}
        SCORE_BASE_URL: ${{ inputs.base-url }}
        SCORE_FOOTFALL: ${{ inputs.footfall }}
        SCORE_ACTION_REPOSITORY: ${{ github.action_repository }}
        SCORE_ACTION_REF: ${{ github.action_ref }}
        # Git Bash would otherwise rewrite a value that looks like a Unix path.
        MSYS2_ENV_CONV_EXCL: SCORE_
      run: node "$GITHUB_ACTION_PATH/score.mjs"
    - name: Upload the reports
      if: ${{ !cancelled() && steps.score.outputs.reports != '' && inputs.artifact != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.score.outputs.reports }}
    # A pull request from a fork has no token that can write, and gets the run's summary page alone.
    - name: Post the summary on the pull request
      if: ${{ !cancelled() && steps.score.outputs.reports != '' && inputs.comment == 'true' && github.event.pull_request.head.repo.full_name == github.repository }}
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        NUMBER: ${{ github.event.pull_request.number }}
        REPORTS: ${{ steps.score.outputs.reports }}
      # It edits its own earlier comment, and never another workflow's.
      run: |
        issues="repos/$GITHUB_REPOSITORY/issues"
        ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("## Footfall"))) | .id'
        id=$(gh api --paginate "$issues/$NUMBER/comments" --jq "$ours" | tail -n 1)
        if [ -n "$id" ]; then
          gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$REPORTS/summary.md"
        else
          gh api --silent "$issues/$NUMBER/comments" --field "body=@$REPORTS/summary.md"
        fi
