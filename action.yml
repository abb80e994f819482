name: rehearse
description: Runs the conformance suite for Messages API clients, or merges the shards of a run.

inputs:
  adapter:
    description: The adapter's command. It is split at white space, and no shell reads it.
  baseline:
    description: The file of known failures.
  shard:
    description: Which part of the suite to run, as I/N.
    default: 1/1
  options:
    description: More options for `rehearse run`, split like `adapter`.
  name:
    description: Keeps the artifacts of several clients in one workflow apart.
    default: client
  merge:
    description: With `true`, joins the reports of the earlier jobs instead of running an adapter.
    default: "false"
  archive:
    description: The .tar.gz of rehearse, or a glob for it. Without it, rehearse must be on PATH.

outputs:
  reports:
    description: The folder that holds report.html, junit.xml and, unless merging, report.json.
    value: ${{ steps.rehearse.outputs.reports }}

runs:
  using: composite
  steps:
    - if: inputs.merge == 'true'
      uses: actions/download-artifact@v5
      with:
        pattern: rehearse-shard-*
        path: ${{ runner.temp }}/rehearse-shards

    - id: rehearse
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action"'
      env:
        INPUT_ADAPTER: ${{ inputs.adapter }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_NAME: ${{ inputs.name }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_ARCHIVE: ${{ inputs.archive }}
        SHARDS: ${{ runner.temp }}/rehearse-shards

    - if: ${{ !cancelled() && steps.rehearse.outputs.artifact }}
      uses: actions/upload-artifact@v5
      with:
        name: ${{ steps.rehearse.outputs.artifact }}
        path: ${{ steps.rehearse.outputs.reports }}
        overwrite: true
