import type { Component } from 'svelte';

/** What is happening in a game, or what to do next. */
export interface PromptContent {
  icon: Component;
  tone: 'plain' | 'lit' | 'correct' | 'wrong';
  headline: string;
  /** A result, shown larger than the details. */
  figures?: string;
  details?: readonly string[];
}
